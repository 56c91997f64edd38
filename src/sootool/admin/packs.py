"""Bundles, which carry one version between stores, and packs of them, with their Ed25519 signatures."""

import json
import os
import sys
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from sootool.admin.names import Domain, Name, Tables
from sootool.core import files
from sootool.core.env import expand_path, get_env
from sootool.core.errors import InvalidInputError
from sootool.law import Version
from sootool.law.document import decode_figures, text_hash, with_lf
from sootool.runtime.signatures import is_signed_by, read_key, sign
from sootool.schema import Size, Year
from sootool.schema.input_limits import check_size

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

KEY_VARIABLE = "SOOTOOL_POLICY_KEY_FILE"


@dataclass(frozen=True)
class Address:
    domain: Domain
    name: Name
    year: Year
    other_keys_allowed = True


@dataclass(frozen=True)
class Bundle:
    yaml_content: str
    metadata: Mapping[str, Any]
    signature: str | None = None
    tables: Tables = field(default_factory=dict)  # signed through the hashes in the policy
    format: Literal[1] = 1
    other_keys_allowed = True

    def address(self) -> Address:
        address: Address = decode_figures(Address, self.metadata)
        return address

    def signed_bytes(self) -> bytes:
        return f"{sha256(self.yaml_content.encode()).hexdigest()}\n{_encode_json(self.metadata, (', ', ': '))}".encode()

    def is_signed_by(self, public_key: str) -> bool:
        return is_signed_by(public_key, self.signature, self.signed_bytes())


@dataclass(frozen=True)
class Pack:
    format: Literal[1]
    manifest: Mapping[str, Any]
    bundles: Annotated[Sequence[Bundle], Size(1, 200)]
    signature: str

    def __post_init__(self) -> None:
        for key in ("name", "version", "publisher"):
            if not (isinstance(text := self.manifest.get(key), str) and text.strip()):
                en, ko = "Give it as text that is not empty.", "비어 있지 않은 문자열로 넣으세요."
                raise InvalidInputError(en, ko, field=f"manifest.{key}")
        for bundle in self.bundles:
            bundle.address()

    def signed_bytes(self) -> bytes:
        digests = [sha256(bundle.signed_bytes()).hexdigest() for bundle in self.bundles]
        signed = {"format": self.format, "manifest": self.manifest, "bundle_digests": digests}
        return _encode_json(signed, (",", ":")).encode()


def _encode_json(value: object, separators: tuple[str, str]) -> str:
    def encode_other(item: object) -> object:
        return float(item) if isinstance(item, Decimal) else str(item)  # as a signer's JSON library would have read it

    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=separators, default=encode_other)


def export_bundle(version: Version, signed: bool) -> dict[str, Any]:
    domain, name = version.key.split("/")
    metadata = {"domain": domain, "name": name, "year": version.year, "source": version.source}
    bundle: dict[str, Any] = {
        "format": 1,
        "yaml_content": with_lf(version.text),
        "metadata": metadata | {"policy_version": version.summary()},
    }
    if tables := version.tables():
        bundle["tables"] = tables
    if signed:
        bundle["signature"] = sign(_load_private_key(), Bundle(**bundle).signed_bytes())
    return bundle


def build_pack(manifest: Mapping[str, Any], bundles: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    key = _load_private_key()
    content = {"format": 1, "manifest": manifest, "bundles": bundles, "signature": ""}
    pack = _read_pack(content)
    for number, bundle in enumerate(pack.bundles, start=1):
        if not _is_intact(bundle, _public_key(key)):
            raise InvalidInputError(
                f"Bundle {number} is unsigned, altered or signed with another key. Export it with include_signature.",
                f"{number}번째 번들이 서명되지 않았거나, 변조되었거나, 다른 키로 서명되었습니다. include_signature로 내보내세요.",
            )
    content["signature"] = sign(key, pack.signed_bytes())
    plain: dict[str, Any] = json.loads(_encode_json(content, (",", ":")))
    return plain


def verify_pack(content: Mapping[str, Any], public_key: str) -> Pack:
    pack = _read_pack(content)
    is_signed = is_signed_by(public_key, pack.signature, pack.signed_bytes())
    if not (is_signed and all(_is_intact(bundle, public_key) for bundle in pack.bundles)):
        raise InvalidInputError(
            "The pack was altered, or was not signed with this key. Ask its publisher for both again.",
            "팩이 변조되었거나 이 키로 서명되지 않았습니다. 발행자에게 팩과 공개키를 다시 받으세요.",
        )
    return pack


def _is_intact(bundle: Bundle, public_key: str) -> bool:
    has_its_tables = all(text_hash(table) in bundle.yaml_content for table in bundle.tables.values())
    return has_its_tables and bundle.is_signed_by(public_key)


def _read_pack(content: Mapping[str, Any]) -> Pack:
    check_size(content)
    pack: Pack = decode_figures(Pack, content)
    return pack


def create_key(path: Path) -> str:
    """Write a private key to a new file, and return the public one."""
    if os.path.lexists(path):
        raise InvalidInputError(
            f"{path} exists, and a key is never overwritten.", f"{path}이(가) 이미 있습니다. 키는 덮어쓰지 않습니다."
        )
    with files.report_write_errors():
        files.create_file(path, b64encode(os.urandom(32)) + b"\n")  # any 32 random bytes are an Ed25519 key
    return _public_key(read_key(str(path)))


def _public_key(key: "Ed25519PrivateKey") -> str:
    return b64encode(key.public_key().public_bytes_raw()).decode()


def _load_private_key() -> "Ed25519PrivateKey":
    try:
        file = get_env(KEY_VARIABLE)
        if file and (sys.platform == "win32" or not expand_path(file).stat().st_mode & 0o077):
            return read_key(file)
    except (OSError, ValueError):
        pass
    raise InvalidInputError(
        f"To sign, {KEY_VARIABLE} must name a key file that only you can read (chmod 600). `sootool pack keygen` makes one.",
        f"서명하려면 {KEY_VARIABLE}에 본인만 읽는(chmod 600) 키 파일을 지정하세요. `sootool pack keygen`으로 만듭니다.",
    )
