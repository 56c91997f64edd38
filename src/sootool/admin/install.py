"""Installing bundles as overrides."""

from collections.abc import Sequence

from sootool.admin import overrides
from sootool.admin.outcomes import Written, refuse, refuse_invalid
from sootool.admin.packs import Bundle
from sootool.admin.validation import Validation


class Imported(Written, total=False):
    imported: bool
    sha256: str


def install_bundles(bundles: Sequence[Bundle]) -> list[Imported]:
    """Install every bundle, or none if one is invalid."""
    addresses = [bundle.address() for bundle in bundles]
    with overrides.locked():
        checks = [
            Validation(bundle.yaml_content, address.domain, address.name, address.year, bundle.tables)
            for bundle, address in zip(bundles, addresses, strict=True)
        ]
        valid = [(check.valid_version, {"validation": check.report}) for check in checks if check.valid_version]
        if len(valid) < len(checks):
            skipped = refuse(Imported, "not_installed", "Another bundle is invalid.", "다른 번들에 오류가 있습니다.")
            return [skipped if check.valid_version else refuse_invalid(Imported, check.report) for check in checks]
        audit_ids = overrides.install("import", valid)
    return [
        Imported(
            imported=True,
            domain=address.domain,
            name=address.name,
            year=address.year,
            audit_id=audit_id,
            sha256=check.report["sha256"],
            validation=check.report,
        )
        for address, check, audit_id in zip(addresses, checks, audit_ids, strict=True)
    ]
