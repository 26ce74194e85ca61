// The search at the heart of the Four in a Row solver. scripts/build_solver.py turns this file
// into assets/four/kernel.wasm, and solver.py drives it.
//
// A position is two bitboards: `own`, the discs of the side to move, and `taken`, all discs.
// Bit 7 * column + row is a cell. The seventh bit of each column stays empty, so that a line
// shifted off the top of one column does not run on into the next.
//
// A score is for the side to move: 0 for a draw, 22 less the number of discs that the winner
// has played at the win, and the negative of that for a loss.

#define EXPORT(name) __attribute__((export_name(#name)))

typedef unsigned long long Cells;

enum { COLUMNS = 7, STRIDE = 7, SIZE = 42, BEYOND = 22 };
enum { BOOK_DISCS = 12, BOOK_ENTRIES = 4200899, ENTRY_BYTES = 5 };
enum { TABLE_BITS = 20, MIRROR_UNTIL = 16 };

static const Cells BOTTOM = 0x40810204081ull;
static const Cells BOARD = 0x40810204081ull * 0x3f;
static const Cells ODD_ROWS = 0x40810204081ull * 0x15; // the first, third and fifth

// Written from outside: the book before the first search, and `stop` during any.
static unsigned char book[BOOK_ENTRIES * ENTRY_BYTES];
static volatile int stop;

EXPORT(book_address) unsigned char *book_address(void) { return book; }
EXPORT(book_size) int book_size(void) { return sizeof book; }
EXPORT(stop_address) volatile int *stop_address(void) { return &stop; }

static int count(Cells cells) { return __builtin_popcountll(cells); }

static Cells column_cells(int column) { return 0x3full << STRIDE * column; }

// The free cells, playable or not, that would give these discs four in a row.
static inline Cells threats(Cells discs, Cells taken) {
    Cells found = discs << 1 & discs << 2 & discs << 3;
    for (int step = STRIDE - 1; step <= STRIDE + 1; step++) {
        Cells behind = discs << step, ahead = discs >> step;
        found |= behind & behind << step & (ahead | behind << 2 * step);
        found |= ahead & ahead >> step & (behind | ahead >> 2 * step);
    }
    return found & BOARD & ~taken;
}

static int has_four(Cells discs) {
    Cells across = discs & discs >> 7, rising = discs & discs >> 8, falling = discs & discs >> 6;
    Cells upright = discs & discs >> 1;
    return ((across & across >> 14) | (rising & rising >> 16) | (falling & falling >> 12)
            | (upright & upright >> 2)) != 0;
}

// The most that the first player, being to move, can score. The second can always answer on top
// of the last disc, or at the foot of another column that had an odd number of cells left. That
// leaves the first player no more than the odd rows and the cells that are playable now.
static int most_against_following(Cells own, Cells taken) {
    Cells reachable = (ODD_ROWS | (taken + BOTTOM)) & BOARD & ~taken;
    if (has_four(own | reachable)) return BEYOND;
    return -has_four(BOARD & ~own & ~reachable);
}

static Cells mirrored(Cells cells) {
    Cells image = 0;
    for (int column = 0; column < COLUMNS; column++, cells >>= STRIDE)
        image = image << STRIDE | (cells & 0x7f);
    return image;
}

// The book holds every position of twelve discs, or else its mirror image, unless the side to
// move wins at once. An entry is a big-endian code and a signed byte, and they are sorted by the
// code as a signed number. The code lists each column from the bottom: 10 for a disc of the first
// player, 11 for one of the second, and 0 at its end. The byte is 100 less the plies to the end
// of the game, negated if the second player wins, or 0 for a draw.
static const unsigned char *book_entry(Cells own, Cells taken) {
    unsigned code = 0;
    for (int column = 0; column < COLUMNS; column++, code <<= 1)
        for (Cells cell = 1ull << STRIDE * column; taken & cell; cell <<= 1)
            code = code << 2 | (own & cell ? 2 : 3);
    int wanted = (int)(code << 1), low = 0, high = BOOK_ENTRIES;
    while (low < high) {
        int middle = (low + high) / 2;
        const unsigned char *entry = book + middle * ENTRY_BYTES;
        int found = (int)((unsigned)entry[0] << 24 | entry[1] << 16 | entry[2] << 8 | entry[3]);
        if (found == wanted) return entry;
        if (found < wanted) low = middle + 1; else high = middle;
    }
    return 0;
}

static int book_score(Cells own, Cells taken) {
    const unsigned char *entry = book_entry(own, taken);
    if (!entry) entry = book_entry(mirrored(own), mirrored(taken));
    if (!entry) return BEYOND;
    int value = (signed char)entry[4], plies = 100 - (value < 0 ? -value : value);
    int score = BEYOND - (BOOK_DISCS + plies + 1) / 2;
    return value == 0 ? 0 : value > 0 ? score : -score;
}

// The transposition table keeps both bounds of a score beside the whole key, so it is never
// wrong, and what one search has learnt serves the next. Each bucket has a place for the position
// nearest the opening, which was the dearest to search, and one for the latest.
typedef struct { Cells key : 50, low : 7, high : 7; } Entry; // the bounds are raised by BEYOND
typedef struct { Entry dearest, latest; } Bucket;
static Bucket table[1 << TABLE_BITS];
static unsigned char dearest_discs[1 << TABLE_BITS];

// The sum sets each column's own discs under a bit that marks its height, so it is unique.
static Cells key_of(Cells own, Cells taken, int discs) {
    Cells key = own + taken + BOTTOM;
    if (discs >= MIRROR_UNTIL) return key; // By then a mirror image is seldom met.
    Cells image = mirrored(key);
    return image < key ? image : key;
}

static unsigned place_of(Cells key) { return key * 0x9e3779b97f4a7c15ull >> (64 - TABLE_BITS); }

static Entry recall(Cells key) {
    Bucket *bucket = &table[place_of(key)];
    if (bucket->dearest.key == key) return bucket->dearest;
    return bucket->latest.key == key ? bucket->latest : (Entry){key, 0, 2 * BEYOND};
}

static void remember(Entry entry, int discs) {
    unsigned place = place_of(entry.key);
    Bucket *bucket = &table[place];
    if (bucket->dearest.key == entry.key) {
        bucket->dearest = entry;
    } else if (!bucket->dearest.key || discs <= dearest_discs[place]) {
        bucket->latest = bucket->dearest;
        bucket->dearest = entry;
        dearest_discs[place] = discs;
    } else {
        bucket->latest = entry;
        dearest_discs[place]++; // It ages, or a game long past would keep its place for ever.
    }
}

// Negamax with a null window. An answer of `goal` or more is a lower bound of the score, and any
// other is an upper bound. The side to move must not be able to win at once.
static int search(Cells own, Cells taken, int discs, int goal) {
    // Only moves that do not lose at once: block a threat, and never play right under one.
    Cells other = own ^ taken, theirs = threats(other, taken);
    Cells moves = (taken + BOTTOM) & BOARD, forced = moves & theirs;
    if (forced) moves = count(forced) > 1 ? 0 : forced;
    moves &= ~(theirs >> 1);
    if (!moves) return -(SIZE - discs) / 2;
    if (discs >= SIZE - 2) return 0;

    // So neither side wins with its next disc, which bounds the score.
    int worst = -(SIZE - 2 - discs) / 2, best = (SIZE - 1 - discs) / 2;
    if (worst >= goal) return worst;
    if (best < goal) return best;
    if (discs % 2 == 0 && goal >= 0 && (best = most_against_following(own, taken)) < goal)
        return best;

    Cells key = key_of(own, taken, discs);
    Entry known = recall(key);
    if ((int)known.low - BEYOND >= goal) return (int)known.low - BEYOND;
    if ((int)known.high - BEYOND < goal) return (int)known.high - BEYOND;
    if (discs == BOOK_DISCS) {
        int score = book_score(own, taken);
        if (score != BEYOND) return score;
    }

    // The moves that leave the most threats come first, and among equals the central ones.
    static const int CENTRE_FIRST[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    Cells order[COLUMNS];
    int merits[COLUMNS], length = 0;
    for (int i = 0; i < COLUMNS; i++) {
        Cells move = moves & column_cells(CENTRE_FIRST[i]);
        if (!move) continue;
        if (discs < SIZE / 2 + 4) { // An answer may be waiting one move on, which saves a search.
            int score = BEYOND - (int)recall(key_of(other, taken | move, discs + 1)).high;
            if (score >= goal) return score;
        }
        int merit = count(threats(own | move, taken)), at = length++;
        for (; at > 0 && merits[at - 1] < merit; at--) {
            order[at] = order[at - 1];
            merits[at] = merits[at - 1];
        }
        order[at] = move;
        merits[at] = merit;
    }

    int most = -BEYOND;
    for (int i = 0; i < length && most < goal; i++) {
        int score = -search(other, taken | order[i], discs + 1, 1 - goal);
        if (stop) return 0; // The caller knows that it asked, and nothing false is remembered.
        if (score > most) most = score;
    }
    if (most >= goal) known.low = most + BEYOND; else known.high = most + BEYOND;
    remember(known, discs);
    return most;
}

// As `search`, for any position that is not finished.
EXPORT(bound) int bound(Cells own, Cells taken, int goal) {
    int discs = count(taken);
    if (threats(own, taken) & (taken + BOTTOM)) return (SIZE + 1 - discs) / 2;
    return search(own, taken, discs, goal);
}
