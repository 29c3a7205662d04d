"""The real pip, with no network, over folders of nearly empty wheels that stand for the indexes."""

import subprocess
import sys
from importlib.machinery import PathFinder
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from foreword.app.cli import commands
from foreword.engine import ForewordError
from foreword.engine.base import torch_support
from foreword.engine.library import torch_install

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the folders are named for Linux")
CPU, GPU = torch_install.builds("linux")


def publish(index, name, version, *files, needs=None):
    (folder := index / name).mkdir(parents=True, exist_ok=True)
    details, filename = f"{name}-{version}.dist-info", f"{name}-{version}-py3-none-any.whl"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    with ZipFile(folder / filename, "w") as wheel:
        wheel.writestr(f"{details}/METADATA", metadata + (f"Requires-Dist: {needs}" * bool(needs)))
        wheel.writestr(f"{details}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{details}/RECORD", "")
        for file in "__init__.py", *files:
            wheel.writestr(f"{name}/{file}", "")
    (folder / "index.html").write_text(f'<a href="{filename}">{filename}</a>')


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """What a new environment holds. PyPI is as Linux sees it, and has the newest version."""
    publish(tmp_path / "pypi", "torch", "2.10.0", "lib/libtorch_cuda.so", needs="cublas")
    publish(tmp_path / "pypi", "cublas", "13")
    publish(tmp_path / "pypi", "transformers", "5.99")
    publish(tmp_path / "cpu", "torch", "2.9.0+cpu")
    publish(tmp_path / "cu130", "torch", "2.9.0+cu130", "lib/torch_cuda.dll")
    environment = tmp_path / "env"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    site = [str(next(environment.glob("lib/*/site-packages")))]
    monkeypatch.setenv("PIP_PYTHON", str(environment))
    monkeypatch.setenv("PIP_CONFIG_FILE", "/dev/null")
    for name in "PIP_FIND_LINKS", "PIP_CONSTRAINT", "PIP_NO_INDEX":
        monkeypatch.delenv(name, raising=False)
    for name in "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL":
        monkeypatch.setenv(name, (tmp_path / "pypi").as_uri())
    monkeypatch.setattr(torch_install, "_INDEXES", tmp_path.as_uri())
    monkeypatch.setattr(
        "importlib.metadata.distributions", lambda name: distributions(name=name, path=site)
    )
    monkeypatch.setattr(torch_support, "find_spec", lambda name: PathFinder.find_spec(name, site))
    monkeypatch.setattr(torch_support, "UNFINISHED", tmp_path / "unfinished")
    return lambda: {found.stem for found in environment.glob("lib/*/*/*.dist-info")}


def run(*arguments):
    return (
        CliRunner()
        .invoke(commands.app, ["install-torch", *arguments], catch_exceptions=False)
        .output
    )


def test_the_gpu_build_replaces_the_small_one_but_not_the_reverse(installed):
    assert "Getting PyTorch: Small build" in run()
    assert installed() == {"torch-2.9.0+cpu", "transformers-5.99"}
    assert "Getting PyTorch: For an NVIDIA GPU" in run("--gpu")
    assert installed() == {"torch-2.10.0", "cublas-13", "transformers-5.99"}
    assert run() == run("--gpu") == "PyTorch is installed.\n"


def test_on_windows_the_gpu_build_is_not_pypis(installed, tmp_path):
    publish(tmp_path / "pypi", "torch", "2.10.0", "lib/torch_cpu.dll")
    torch_install.install(torch_install.builds("win32")[-1])
    assert installed() == {"torch-2.9.0+cu130", "transformers-5.99"}


def test_a_torch_without_cuda_is_not_reported_as_the_gpu_build(installed, tmp_path):
    publish(tmp_path / "pypi", "torch", "2.10.0")
    with pytest.raises(ForewordError, match="only a PyTorch for the processor"):
        torch_install.install(GPU)


def test_after_a_failure_it_does_not_count_as_installed(installed, tmp_path):
    (tmp_path / "pypi/transformers/index.html").write_text("")
    with pytest.raises(ForewordError, match=r"could not be installed.*transformers"):
        torch_install.install(GPU)
    assert torch_support.UNFINISHED.exists()
    assert not torch_support.is_installed()
    publish(tmp_path / "pypi", "transformers", "5.99")
    torch_install.install(CPU)
    assert installed() == {"torch-2.9.0+cpu", "transformers-5.99"}


def test_a_torch_for_amd_is_not_the_build_for_nvidia_and_outlasts_its_failure(installed, tmp_path):
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    for file in "torch/__init__.py", "torch/lib/libtorch_hip.so", "transformers/__init__.py":
        (site / file).parent.mkdir(exist_ok=True)
        (site / file).touch()
    assert not torch_install.is_present(GPU)
    (tmp_path / "pypi/torch/index.html").write_text("")
    with pytest.raises(ForewordError, match="could not be installed"):
        torch_install.install(GPU)
    assert torch_support.is_installed()


def test_a_bundle_says_that_it_keeps_its_torch(installed, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(ForewordError, match="keeps its own PyTorch"):
        run("--gpu")
