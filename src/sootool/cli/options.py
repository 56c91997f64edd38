"""The flags that every subcommand but `serve` has."""

from argparse import ArgumentParser, Namespace

from sootool.core.context import set_language
from sootool.core.i18n import primary_tag


def new_parser(command: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(f"sootool {command}", description=description)
    parser.add_argument("--format", choices=("pretty", "json", "raw", "trace"), default="pretty")
    parser.add_argument("--lang", type=primary_tag, choices=("ko", "en"), help="language of messages and labels")
    return parser


def parse(parser: ArgumentParser, argv: list[str]) -> Namespace:
    options = parser.parse_intermixed_args(argv)
    set_language(options.lang)
    return options
