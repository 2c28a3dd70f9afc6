"""Prepares a history for sending: each call gets a unique id, and a result of the matching type."""

from collections import Counter

from toolbridge.agent.openai_agents.items import Item, as_asked, function_call, is_call, is_result


def flattened(messages: list[list[Item]]) -> list[Item]:
    """A call that was interrupted, or whose result was cut, has only a function's result."""
    kinds: dict[str, str] = {}  # of the nearest later result with each id
    fitted: list[list[Item]] = []
    for message in reversed(messages):
        kinds |= {item["call_id"]: item["type"] for item in message if is_result(item)}
        unfit = [i for i in message if is_call(i) and kinds[i["call_id"]] != f"{i['type']}_output"]
        fitted.append(_with_function_calls(message, unfit) if unfit else message)
    return [item for message in reversed(fitted) for item in message]


def _with_function_calls(response: list[Item], unfit: list[Item]) -> list[Item]:
    """OpenAI takes reasoning only with the items that followed it, which it knows by their ids."""
    return [
        function_call(item["call_id"], as_asked(item).name, "{}")
        if item in unfit
        else {name: value for name, value in item.items() if name != "id"}
        for item in response
        if is_call(item) or item["type"] == "message"
    ]


def with_unique_call_ids(items: list[Item]) -> list[Item]:
    """Give each call a unique id.

    Some models use the same ids in every turn, and the SDK would send one call for each id.
    """
    uses: Counter[str] = Counter()
    unique = []
    for item in items:
        if is_call(item):
            uses[item["call_id"]] += 1
        if (is_call(item) or is_result(item)) and (nth := uses[item.get("call_id", "")]) > 1:
            item = item | {"call_id": f"{item['call_id']}_use{nth}"}
        unique.append(item)
    return unique
