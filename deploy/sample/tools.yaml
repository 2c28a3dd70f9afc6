# The deployment's catalog. Replace it, and tools.py beside it, with your own.
tools:
  - name: render_report
    description: Lay out a report. Takes about 20 ms a page.
    parameters:
      type: object
      properties:
        pages: { type: integer, minimum: 1, maximum: 500 }
      required: [pages]

  - name: get_time
    description: The time and time zone where the device is.
    idempotent: true

  - name: read_battery
    description: The charge of the battery, in percent.
    idempotent: true
    consent: { message: "Share your battery level?" }
