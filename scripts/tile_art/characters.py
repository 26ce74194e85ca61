"""Chinese characters in the regular script, stroke by stroke, since our fonts have none."""

from tile_art.brush import stroke

CHARACTERS = {
    "numeral-1": (13, "across 8 56 50 52 92 53"),
    "numeral-2": (12, "across 26 33 74 30; across 8 73 50 69 92 70"),
    "numeral-3": (11, "across 22 22 78 19; across 28 51 72 49; across 8 82 50 78 92 79"),
    "numeral-4": (
        9.5,
        """down 12 28 18 80; across 12 29 86 25; down 87 25 81 82; sweep 41 29 39 48 27 63;
        bend 59 28 59 50 63 58 77 57; across 19 76 80 74""",
    ),
    "numeral-5": (
        9,
        """sweep 29 12 19 36 4 55; down 20 38 20 90; across 42 23 86 19; down 61 23 52 80;
        across 39 51 78 48; down 79 48 75 80; across 33 84 93 82""",
    ),
    "numeral-6": (
        11,
        "dot 44 11 55 23; across 8 43 50 39 92 40; sweep 38 58 28 75 12 88; dot 60 57 73 70 82 85",
    ),
    "numeral-7": (11, "across 8 55 90 39; bend 42 14 42 50 43 74 50 84 66 86 84 84"),
    "numeral-8": (11.5, "sweep 37 32 28 62 6 85; press 52 18 63 50 78 73 97 83"),
    "numeral-9": (
        10,
        """sweep 43 11 39 48 27 74 7 90; across 12 39 64 32; bend 65 32 59 60 61 81 74 87 90 85;
        flick 90 85 92 65""",
    ),
    "myriad": (
        7.2,
        """across 11 16 89 14; down 33 5 36 23; down 67 5 63 23; down 25 32 29 55;
        across 25 32 75 30; down 75 30 71 55; across 30 43 70 42; across 30 55 70 54;
        down 50 32 50 81; down 13 66 14 94; across 13 68 87 65; down 87 65 86 85 81 95;
        flick 81 95 70 91; flick 29 86 67 80; dot 63 75 70 86""",
    ),
    "wind-east": (
        7.6,
        """across 20 20 80 17; down 25 34 29 62; across 25 34 75 31; down 75 31 71 62;
        across 29 48 71 46; across 29 61 71 59; down 50 6 50 95; sweep 46 63 30 79 6 91;
        press 53 62 69 78 83 86 97 89""",
    ),
    "wind-south": (
        7.6,
        """across 22 20 78 17; down 51 6 48 35; down 15 38 16 92; across 15 39 85 35;
        down 85 35 85 78 81 93; flick 81 93 68 88; dot 35 46 40 53; sweep 64 45 57 57;
        across 31 60 69 58; across 28 75 72 73; down 50 60 50 91""",
    ),
    "wind-west": (
        8.4,
        """across 14 17 86 14; down 14 41 20 88; across 14 42 86 38; down 86 38 80 90;
        sweep 41 19 40 50 28 70; bend 59 18 59 52 63 62 76 62; across 21 85 79 83""",
    ),
    "wind-north": (
        9.2,
        """down 37 14 37 88; across 10 43 35 41; flick 8 79 37 65;
        bend 60 10 60 50 61 76 67 86 79 87 91 85; flick 91 85 93 66; sweep 87 30 76 42 62 51""",
    ),
    "dragon-red": (
        10.5,
        """down 15 32 22 63; across 15 32 85 28; down 85 28 78 60; across 22 61 80 58;
        needle 50 8 50 98""",
    ),
    "dragon-green": (
        7,
        """across 16 14 42 11; sweep 42 11 28 34 3 52; dot 15 23 24 31;
        press 50 8 66 29 82 42 98 47; sweep 71 6 60 18; sweep 85 16 72 29; across 24 47 42 45;
        down 42 45 40 58; across 23 59 41 58; down 23 59 21 72; across 21 72 42 70;
        down 42 70 40 87 35 95; flick 35 95 24 91; sweep 57 46 56 57 49 66; across 57 46 73 44;
        bend 73 44 73 56 77 61 88 60; across 54 72 78 70; sweep 78 70 67 86 47 96;
        press 55 77 69 87 82 93 96 95""",
    ),
    "word-spring": (
        7.5,
        """across 26 17 74 14; across 28 31 72 28; across 8 46 92 43; sweep 50 5 42 38 26 60 4 76;
        press 57 45 74 62 86 69 98 71; down 35 64 35 95; across 35 64 65 62; down 65 62 65 95;
        across 36 79 64 78; across 36 93 64 92""",
    ),
    "word-summer": (
        7,
        """across 14 9 86 7; sweep 50 9 44 20; down 30 21 31 57; across 30 21 70 19;
        down 70 19 69 57; across 31 33 68 32; across 31 45 68 44; across 31 57 68 56;
        sweep 42 58 30 72 12 82; across 38 69 68 68; sweep 68 68 48 86 14 97;
        press 36 74 58 88 78 94 96 95""",
    ),
    "word-autumn": (
        8,
        """sweep 42 10 30 17 14 21; across 6 38 44 35; down 28 19 28 94; sweep 27 39 18 60 3 74;
        dot 31 50 41 60; dot 53 34 55 51; sweep 90 30 78 48; sweep 69 9 68 52 60 78 42 93;
        press 69 54 78 76 88 87 98 91""",
    ),
    "word-winter": (
        8.5,
        """sweep 42 6 32 24 14 40; across 38 19 70 17; sweep 70 17 48 48 6 68;
        press 33 28 56 50 78 61 97 64; dot 42 64 58 72; dot 36 81 61 92""",
    ),
}
"""The width of the brush, and each stroke as its kind and its points."""


def drawings() -> dict[str, list[str]]:
    return {
        name: [
            stroke(kind, width, *map(float, xy)) for kind, *xy in map(str.split, lines.split(";"))
        ]
        for name, (width, lines) in CHARACTERS.items()
    }
