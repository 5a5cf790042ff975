from redliner.service.certificate import ensure_certificate


def test_a_certificate_that_was_trusted_is_kept():
    assert ensure_certificate().path.read_bytes() == ensure_certificate().path.read_bytes()


def test_a_damaged_key_gets_a_new_certificate():
    certificate = ensure_certificate()
    certificate.key_path.write_bytes(b"")
    assert certificate.expiry() is None
    assert ensure_certificate().expiry() is not None
