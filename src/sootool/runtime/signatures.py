"""Ed25519 signatures. `cryptography` is imported only when a key is in use."""

from base64 import b64decode, b64encode
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from sootool.core.context import cached_for_call
from sootool.core.decoding import decode_text
from sootool.core.env import expand_path, get_env
from sootool.core.errors import InvalidInputError
from sootool.core.json import canonical_json

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_LONGEST_KEY_FILE = 1_024


def sign_receipt(receipt: dict[str, Any]) -> dict[str, Any]:
    """The receipt with a signature, if SOOTOOL_RECEIPT_KEY_FILE is set. A bad key never costs the result."""
    try:
        key = _configured_key()
    except OSError:
        return receipt | {"signature_error": "key_file_unreadable"}
    except ValueError:
        return receipt | {"signature_error": "key_malformed"}
    if key is None:
        return receipt
    receipt = receipt | {"key_id": sha256(key.public_key().public_bytes_raw()).hexdigest()[:16]}
    return receipt | {"signature": sign(key, canonical_json(receipt))}


@cached_for_call
def _configured_key() -> "Ed25519PrivateKey | None":
    file = get_env("SOOTOOL_RECEIPT_KEY_FILE")
    return read_key(file) if file else None


def read_key(file: str) -> "Ed25519PrivateKey":
    """Raises `OSError` if the file cannot be read, and `ValueError` if it is not the base64 of 32 bytes."""
    with expand_path(file).open("rb") as stream:
        content = stream.read(_LONGEST_KEY_FILE)
    return _private_key(content)


@lru_cache(maxsize=2)
def _private_key(content: bytes) -> "Ed25519PrivateKey":
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    try:
        text = decode_text(content).strip()
    except InvalidInputError as error:
        raise ValueError(error) from None
    return Ed25519PrivateKey.from_private_bytes(b64decode(text, validate=True))


def sign(key: "Ed25519PrivateKey", message: bytes) -> str:
    return b64encode(key.sign(message)).decode()


def is_signed_by(public_key_b64: str, signature: object, message: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(b64decode(public_key_b64.strip(), validate=True))
        key.verify(b64decode(str(signature), validate=True), message)
    except (InvalidSignature, ValueError):
        return False
    return True
