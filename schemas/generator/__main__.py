from schemas.generator import documents
from schemas.generator.shapes import FOLDER

for name, text in documents().items():
    (FOLDER / name).write_text(text, "utf-8", newline="\n")
    print(f"Wrote schemas/{name}")
