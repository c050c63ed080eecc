"""The rules of hassfest and HACS. Neither is a package that can be installed, so they only run on GitHub."""

import ast
import json
import re
import string
import tomllib
from importlib import metadata
from pathlib import Path

import homeassistant.components
import probatio
import pytest
import yaml
from homeassistant.const import Platform
from homeassistant.helpers import selector
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from PIL import Image

ROOT = Path(__file__).parents[1]
INTEGRATION = ROOT / "custom_components/barnabee"
CORE = Path(homeassistant.components.__file__).parent
MANIFEST = json.loads((INTEGRATION / "manifest.json").read_text())
STRINGS = json.loads((INTEGRATION / "translations/en.json").read_text())
ICONS = json.loads((INTEGRATION / "icons.json").read_text())
ACTIONS = yaml.safe_load((INTEGRATION / "services.yaml").read_text()) or {}

KEY = re.compile(r"(?!.+[_-]{2})(?![_-])[a-z0-9_-]+(?<![_-])")
# What any integration may import without naming it in its manifest.
FREE_TO_IMPORT = {
    *Platform,
    *("automation", "device_automation", "frontend", "group", "homeassistant", "media_source", "panel_custom"),
    *("input_boolean", "input_button", "input_datetime", "input_number", "input_select", "input_text"),
    *("persistent_notification", "person", "script", "sun", "system_health", "system_log", "timer", "webhook"),
    *("websocket_api", "zone"),
}


@pytest.fixture(scope="module")
def source():
    """Every node of the integration's code, with its file."""
    files = sorted(INTEGRATION.rglob("*.py"))
    return [(path.relative_to(INTEGRATION), node) for path in files for node in ast.walk(ast.parse(path.read_text()))]


def leaves(tree, path=()):
    for key, value in tree.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def fields_of(action):
    """Return an action's fields, those in sections included."""
    fields = {}
    for name, field in (action or {}).get("fields", {}).items():
        fields |= field.get("fields", {name: field})
    return fields


def keys_of(schema):
    if isinstance(schema, probatio.All):
        return {key for validator in schema.validators for key in keys_of(validator)}
    if isinstance(schema, probatio.Schema):
        return keys_of(schema.schema)
    return set(map(str, schema)) if isinstance(schema, dict) else set()


def test_the_manifest_is_complete_and_in_order():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert MANIFEST["domain"] == INTEGRATION.name
    assert {"codeowners", "config_flow", "integration_type", "iot_class"} <= MANIFEST.keys()
    assert all(MANIFEST[link].startswith("https://") for link in ("documentation", "issue_tracker"))
    assert MANIFEST["version"] == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def test_dependencies_exist_and_are_named_once():
    named = MANIFEST["dependencies"] + MANIFEST["after_dependencies"]
    assert len(named) == len(set(named))
    assert [name for name in named if not (CORE / name / "manifest.json").exists()] == []


def test_every_imported_integration_is_named_in_the_manifest(source):
    allowed = {*FREE_TO_IMPORT, *MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}
    allowed |= {path.stem for path in INTEGRATION.glob("*.py")}  # A platform may import its own integration.
    imported = set()
    for path, node in source:
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            found = (re.match(r"homeassistant\.components\.(\w+)", package + alias.name) for alias in node.names)
            imported |= {(match[1], str(path)) for match in found if match}
    assert {(name, path) for name, path in imported if name not in allowed} == set()


def test_requirements_are_not_cores_own_and_fit_its_constraints():
    cores = {canonicalize_name(Requirement(line).name) for line in metadata.requires("homeassistant")}
    for line in MANIFEST["requirements"]:
        requirement = Requirement(line)
        assert " " not in line
        assert canonicalize_name(requirement.name) not in cores
        assert metadata.version(requirement.name) in requirement.specifier


def test_hacs_finds_one_integration_for_the_oldest_tested_release():
    hacs = json.loads((ROOT / "hacs.json").read_text())
    assert hacs["name"] == MANIFEST["name"]
    assert Version(hacs["homeassistant"]).release[:2] == Version(metadata.version("homeassistant")).release[:2]
    assert list(INTEGRATION.parent.glob("*/manifest.json")) == [INTEGRATION / "manifest.json"]


@pytest.mark.parametrize(("name", "size"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon_is_a_transparent_square(name, size):
    with Image.open(INTEGRATION / "brand" / name) as icon:
        assert (icon.format, icon.size, icon.mode) == ("PNG", (size, size), "RGBA")


async def test_the_registered_actions_are_the_described_ones(hass, start_barnabee):
    await start_barnabee()
    registered = hass.services.async_services_for_domain("barnabee")

    assert registered.keys() == ACTIONS.keys() == STRINGS.get("services", {}).keys() == ICONS.get("services", {}).keys()
    for name, action in registered.items():
        assert keys_of(action.schema) == fields_of(ACTIONS[name]).keys(), name


@pytest.mark.parametrize("name", ACTIONS)
async def test_an_action_has_words_an_icon_and_valid_selectors(hass, name):
    words, fields = STRINGS["services"][name], fields_of(ACTIONS[name])
    assert ICONS["services"][name]["service"].startswith("mdi:")
    assert {"name", "description"} <= words.keys()
    assert words.get("fields", {}).keys() == fields.keys()
    for field, details in fields.items():
        assert {"name", "description"} <= words["fields"][field].keys(), field
        selector.validate_selector(details["selector"])


def test_icons_are_material_design_icons():
    assert [path for path, icon in leaves(ICONS) if not re.fullmatch(r"mdi:[a-z0-9-]+", icon)] == []


@pytest.mark.parametrize(
    ("fault", "pattern"),
    [
        ("HTML", r"<[a-zA-Z/].*?>"),
        ("a URL, which belongs in a placeholder", r"\w://"),
        ("a reference, which only core's build expands", r"\[%key:"),
        ("a placeholder in single quotes, which the frontend shows as written", r"'\{\w+\}'"),
        ("space at an end", r"\A\s|\s\Z"),
        ("nothing", r"\A\Z"),
    ],
)
def test_no_translation_holds(fault, pattern):
    assert [".".join(path) for path, text in leaves(STRINGS) if re.search(pattern, text)] == [], fault


def test_translation_keys_and_placeholders_are_plain_names():
    for path, text in leaves(STRINGS):
        assert all(KEY.fullmatch(key) for key in path), path
        assert all(name.isidentifier() for name in placeholders(text)), path


def test_an_issue_has_a_title_and_either_a_description_or_a_flow():
    for key, issue in STRINGS["issues"].items():
        assert issue.keys() in ({"title", "description"}, {"title", "fix_flow"}), key


def test_each_field_of_a_settings_form_has_a_label_and_a_description():
    paths = {path for path, _ in leaves(STRINGS)}
    for *form, part, field in paths:
        if part == "data_description":
            assert (*form, "data", field) in paths
        elif part == "data" and form[0] in ("config", "config_subentries", "options"):
            assert (*form, "data_description", field) in paths


def test_exceptions_and_issues_in_the_code_are_translated_with_their_placeholders(source):
    for path, node in source:
        given = {keyword.arg: keyword.value for keyword in node.keywords} if isinstance(node, ast.Call) else {}
        if not isinstance(given.get("translation_key"), ast.Constant):
            continue
        key, where = given["translation_key"].value, f"{path}:{node.lineno}"
        if "translation_domain" in given:
            assert key in STRINGS["exceptions"], where
            needed = placeholders(STRINGS["exceptions"][key]["message"])
        elif "severity" in given:
            assert key in STRINGS["issues"], where
            needed = placeholders(STRINGS["issues"][key]["title"] + STRINGS["issues"][key].get("description", ""))
        else:
            continue
        passed = given.get("translation_placeholders", ast.Dict())
        if isinstance(passed, ast.Dict) and all(isinstance(name, ast.Constant) for name in passed.keys):
            assert needed <= {name.value for name in passed.keys}, where
