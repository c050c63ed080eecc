# A self-assessment. Home Assistant grades only its own integrations, so the manifest claims no tier.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: done
    comment: No entity polls. The rulebook's files are checked for a change every 5 seconds.
  brands:
    status: done
    comment: The icons are in the integration's brand folder, as for any custom integration.
  common-modules:
    status: done
    comment: The base entity is in entity.py. Nothing is fetched, so there is no coordinator.
  config-flow: done
  config-flow-test-coverage:
    status: todo
    comment: Setup, options, models and reauthentication have tests, but full coverage is not enforced.
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: Barnabee adds no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: Barnabee adds no triggers. Automations use its events.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: The entry connects to nothing. A model is tried before it is saved.
  test-before-setup:
    status: exempt
    comment: Barnabee must start while a model, the broker or Chroma is down, since locks and alarms don't need them.
  unique-config-entry: done

  # Silver
  action-exceptions:
    status: todo
    comment: >-
      Every action raises but announce. It logs and returns a refusal, so that the rest of an automation still runs.
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: Every entity shows Barnabee's own state. A model that is down shows in its health sensor.
  integration-owner:
    status: todo
    comment: The manifest names no code owner.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow: done
  test-coverage:
    status: todo
    comment: Coverage above 95% for every module is not enforced.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: Barnabee runs inside Home Assistant, and has nothing to discover.
  discovery-update-info:
    status: exempt
    comment: Nothing is discovered.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: Barnabee is a service, and works with the entities of other integrations.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: The only devices are Barnabee and the models that the user adds.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: todo
    comment: The diagnostic counters of readings and tokens are enabled from the start.
  entity-translations: done
  exception-translations:
    status: todo
    comment: >-
      The actions' errors are translated. Some carry a cause that is worded in English in the code, as are the
      rulebook's proposals and questions.
  icon-translations: done
  reconfiguration-flow:
    status: done
    comment: Each model can be reconfigured. The entry itself has only options.
  repair-issues: done
  stale-devices:
    status: done
    comment: A model's device goes with its subentry.

  # Platinum
  async-dependency:
    status: done
    comment: The models' libraries are async. SQLite runs in an executor.
  inject-websession: done
  strict-typing: done
