// Lists and calls tools with one of MCP's two TypeScript clients, and prints what it got as JSON.

const [which, url, headers, ...calls] = process.argv.slice(2);
const { Client, StreamableHTTPClientTransport } =
  which === "client"
    ? await import("@modelcontextprotocol/client")
    : {
        ...(await import("@modelcontextprotocol/sdk/client/index.js")),
        ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
      };

const client = new Client({ name: "test", version: "1" });
const requestInit = { headers: JSON.parse(headers) };
await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
const { tools } = await client.listTools();
const results = [];
for (const call of calls) results.push(await client.callTool(JSON.parse(call)));
console.log(JSON.stringify({ tools, results }));
await client.close();
