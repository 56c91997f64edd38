"""`pack`."""

from dataclasses import asdict
from typing import Any

from sootool.admin import packs
from sootool.admin.install import install_bundles
from sootool.admin.outcomes import Outcome, is_admin, refuse_non_admin
from sootool.cli.inputs import read_json_file
from sootool.cli.options import parse
from sootool.cli.output import print_json, print_response
from sootool.cli.policies import new_admin_parser, read_bundle
from sootool.core.env import expand_path
from sootool.core.errors import AdminRequiredError
from sootool.core.trace import Trace, use_trace
from sootool.runtime import Caller

_NEEDS = {
    "keygen": "FILE",
    "build": "--manifest and --bundle",
    "verify": "FILE and --public-key",
    "install": "FILE and --public-key",
}


def pack_command(argv: list[str]) -> int:
    parser = new_admin_parser("pack", f"Signed packs of policies. build signs with the key in {packs.KEY_VARIABLE}.")
    parser.add_argument("action", choices=_NEEDS)
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="verify, install: the pack; keygen: the new private key"
    )
    parser.add_argument("--manifest", metavar="FILE", help="build: a JSON object with name, version and publisher")
    parser.add_argument(
        "--bundle", metavar="FILE", action="extend", nargs="+", help="build: an exported policy; repeatable"
    )
    parser.add_argument("--public-key", metavar="B64", help="verify, install: the publisher's key")
    options = parse(parser, argv)
    match options.action:
        case "keygen" if options.file:
            public_key = packs.create_key(expand_path(options.file))
            print_response({"key_file": options.file, "public_key": public_key}, options.format)
        case "build" if options.manifest and options.bundle:
            print_json(packs.build_pack(read_json_file(options.manifest), list(map(read_bundle, options.bundle))))
        case "verify" if options.file and options.public_key:
            pack = packs.verify_pack(read_json_file(options.file), options.public_key)
            addresses = [asdict(bundle.address()) for bundle in pack.bundles]
            print_response({"verified": True, "bundles": addresses}, options.format)
        case "install" if options.file and options.public_key:
            if not is_admin(Caller(admin=options.admin)):
                raise AdminRequiredError(refuse_non_admin(Outcome)["message"])
            response = _install(packs.verify_pack(read_json_file(options.file), options.public_key))
            print_response(response, options.format)
            return int(not response["installed"])
        case _:
            parser.error(f"{options.action} needs {_NEEDS[options.action]}")
    return 0


def _install(pack: packs.Pack) -> dict[str, Any]:
    with use_trace(trace := Trace()):  # no tool runs, so nothing else would pass on the validation's warnings
        imported = install_bundles(pack.bundles)
    outcomes = [
        asdict(bundle.address()) | {"installed": "imported" in outcome, "outcome": outcome}
        for bundle, outcome in zip(pack.bundles, imported, strict=True)
    ]
    response: dict[str, Any] = {"installed": all(each["installed"] for each in outcomes), "bundles": outcomes}
    if trace.warnings:
        response["warnings"] = trace.warnings
    return response
