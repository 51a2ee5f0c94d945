"""CPU time to find a playbook for a question or an alert, and to pass over chat."""

import time
from pathlib import Path

from bot.catalog.files import read_yaml
from bot.catalog.knowledge import load_knowledge
from bot.diagnose.symptoms import SymptomRouter

CASES = Path(__file__).parents[1] / "tests" / "diagnose" / "symptoms.yaml"


def report(name, work, texts):
    start = time.process_time()
    for text in texts:
        work(text)
    print(f"{name:32}{(time.process_time() - start) / len(texts) * 1000:8.3f} ms")


def main():
    knowledge = load_knowledge()
    cases = read_yaml(CASES)
    questions = [text for texts in cases["questions"].values() for text in texts]
    alerts = [text for texts in cases["alerts"].values() for text in texts]
    report(
        "a new router's first question", lambda t: SymptomRouter(knowledge).route(t), ["no rows"]
    )
    router = SymptomRouter(knowledge)
    router.route("no rows")
    report("a question", router.route, questions)
    report("an alert", router.route, alerts)
    report("chat, alerts only", lambda text: router.route(text, alerts_only=True), questions)
    report("10 MB of questions", router.route, [" ".join(questions) * 1000])


if __name__ == "__main__":
    main()
