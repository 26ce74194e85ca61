"""Write each domain's template from the source, and update and compile its translations."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

import argparse

from cataloguing import domains, translations


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    codes = list(translations.PLURAL_FORMS)
    parser.add_argument("--begin", choices=codes, help="also make this language's files")
    new = parser.parse_args().begin
    for domain in domains.bundled():
        domain.template.parent.mkdir(exist_ok=True)
        domain.template.write_bytes(domains.extracted(domain))
        for code in filter(None, {new, *translations.begun([domain])}):
            translations.save(domain, code, translations.updated(domain, code))
        print(domain.template.relative_to(environment.ROOT))


if __name__ == "__main__":
    main()
