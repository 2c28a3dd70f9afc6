apiVersion: omnia.altairalabs.ai/v1alpha1
kind: ToolRegistry
metadata:
  name: browser-tools
spec:
  handlers:
    - name: battery
      type: client
      tool:
        name: battery
        description: Reads the battery level.
        inputSchema:
          type: object
          properties:
            unit: { type: string }
      clientConfig:
        consentMessage: Read the battery level?
        categories: [device]
      timeout: 2m
    - name: theme
      type: client
      tool:
        name: theme
        description: Reads the page's theme.
        inputSchema: { type: object }
    - name: weather
      type: http
      httpConfig:
        endpoint: http://127.0.0.1/weather
