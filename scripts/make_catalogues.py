"""Write each domain's template of messages from the source, and compile its translations."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

from cataloguing import domains


def main() -> None:
    for domain in domains.bundled():
        domain.template.parent.mkdir(exist_ok=True)
        domain.template.write_bytes(domains.extracted(domain))
        domains.compile_translations(domain)
        print(domain.template.relative_to(environment.ROOT))


if __name__ == "__main__":
    main()
