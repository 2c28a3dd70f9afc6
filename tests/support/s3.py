"""A real S3 server on loopback: SeaweedFS, from conda-forge."""

import json
import socket

from obstore.store import S3Store

from tests.support.missing import missing
from tests.support.processes import Process, free_port
from toolbridge import SetupError
from toolbridge.cli.embedded.server_binary import conda_program

KEY, SECRET, BUCKET = "test-access-key", "test-secret-key", "files"


def find_seaweedfs():
    return conda_program("seaweedfs", binary="weed")


class S3Server(Process):
    """`environment` gives a backend the endpoint and credentials, so that it looks for none."""

    url = f"s3://{BUCKET}/toolbridge"

    def __init__(self, folder):
        try:
            weed = find_seaweedfs()
        except SetupError as error:
            missing(str(error))
        (folder / "data").mkdir(parents=True)
        identity = {"name": "test", "credentials": [{"accessKey": KEY, "secretKey": SECRET}]}
        config = folder / "s3.json"
        config.write_text(json.dumps({"identities": [{**identity, "actions": ["Admin"]}]}))
        ports = {
            f"{part}.port{kind}": free_port()
            for part in ("master", "volume", "filer", "s3")
            for kind in ("", ".grpc")
        }
        self.port = ports["s3.port"]
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_ALLOW_HTTP": "true",
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET,
            "AWS_REGION": "us-east-1",
        }
        command = [
            *(weed, "server", "-s3", f"-s3.config={config}", f"-dir={folder / 'data'}"),
            *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
            *("-s3.port.iceberg=0", "-master.volumeSizeLimitMB=256", "-volume.max=32"),
            *(f"-{name}={port}" for name, port in ports.items()),
        ]
        super().__init__(command, folder / "seaweedfs.log", cwd=folder)
        self._objects = S3Store(
            BUCKET,
            endpoint=self.environment["AWS_ENDPOINT_URL"],
            access_key_id=KEY,
            secret_access_key=SECRET,
            region="us-east-1",
            client_options={"allow_http": True},
        )

    def is_ready(self):
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
        except OSError:
            return False
        self._objects.put("ready", b"yes")  # an admin's first object makes the bucket
        return True

    def objects(self):
        return [each["path"] for each in self._objects.list("toolbridge").collect()]
