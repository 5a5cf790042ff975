"""The localhost certificate. Word loads an add-in only over HTTPS."""

import ipaddress
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from redliner.files import write_together, writing
from redliner.settings import data_dir

# macOS refuses a server certificate that lasts longer than 825 days.
_LIFETIME = timedelta(days=820)


@dataclass(frozen=True, slots=True)
class Certificate:
    path: Path
    key_path: Path

    @classmethod
    def in_data_folder(cls) -> "Certificate":
        return cls(data_dir() / "localhost.crt", data_dir() / "localhost.key")

    def expiry(self) -> datetime | None:
        """None if it is missing, damaged or does not match its key."""
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.path, self.key_path)
        except (FileNotFoundError, ssl.SSLError):
            return None
        return x509.load_pem_x509_certificate(self.path.read_bytes()).not_valid_after_utc


def ensure_certificate() -> Certificate:
    """Make one, unless a usable one is there. A new one has to be trusted afresh."""
    certificate = Certificate.in_data_folder()
    expiry = certificate.expiry()
    if expiry is None or expiry < datetime.now(UTC):
        key = ec.generate_private_key(ec.SECP256R1())
        pem = serialization.Encoding.PEM
        with writing(data_dir()):
            data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        public = _self_signed(key).public_bytes(pem)
        write_together({certificate.key_path: secret, certificate.path: public}, mode=0o600)
    return certificate


def _self_signed(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    """It is no authority, so trusting it vouches for localhost and nothing else."""
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Redliner on localhost")])
    hosts = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    start = datetime.now(UTC) - timedelta(days=1)
    return (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
