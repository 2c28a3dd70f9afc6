FROM python:3.11.14-slim AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/toolbridge UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /src
RUN python -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv==0.13.15
# Dependencies come first, so that a change of code reuses their layer.
# py-rattler only fetches the embedded Redis, and would be over a third of the environment.
COPY pyproject.toml uv.lock README.md LICENSE ./
RUN /opt/uv/bin/uv sync --locked --no-dev --extra otel --extra mcp --extra ag-ui --extra postgresql --no-install-package py-rattler --no-install-project
COPY services/toolbridge services/toolbridge
RUN /opt/uv/bin/uv sync --locked --no-dev --extra otel --extra mcp --extra ag-ui --extra postgresql --no-install-package py-rattler --no-editable

FROM python:3.11.14-slim
# A new named volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --no-create-home toolbridge \
    && install -d -o toolbridge /var/lib/toolbridge /secrets/redis /secrets/api /secrets/grafana /secrets/audit
COPY --from=build /opt/toolbridge /opt/toolbridge
ENV PATH=/opt/toolbridge/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /var/lib/toolbridge
EXPOSE 8700
CMD ["toolbridge", "serve", "--host", "0.0.0.0"]
