// node client.js PACKAGE COMMAND HTTP SSE: list and call tools with an official client, and print what it saw
// over each transport.
const [library, command, http, sse] = process.argv.slice(2);
const paths =
  library === "sdk"
    ? ["index", "stdio", "streamableHttp", "sse"].map((name) => `sdk/client/${name}.js`)
    : ["client", "client/stdio"];
const mcp = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`@modelcontextprotocol/${path}`)))));

async function listAndCall(transport) {
  const client = new mcp.Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const sum = await client.callTool({ name: "core.add", arguments: { operands: ["0.1", "0.2"] } });
  const refused = await client.callTool({ name: "core.div", arguments: { a: "1", b: "0" } });
  const warned = await client.callTool({ name: "medical.egfr", arguments: { creatinine_mg_dl: "20", age: 50, sex: "male" } });
  // Its result has an `error` of its own, and the client checks a refusal against that too.
  const incomplete = await client.callTool({ name: "sootool.policy_diff", arguments: { domain: "tax" } });
  const seen = {
    version: client.getNegotiatedProtocolVersion?.() ?? null,
    tools: tools.map((tool) => tool.name),
    itemArguments: tools.find((tool) => tool.name === "core.batch").inputSchema.properties.items.items.properties.args,
    warnings: warned.structuredContent.warnings,
    incomplete: incomplete.structuredContent.error.code,
    sum: sum.structuredContent.result,
    refused: refused.isError && refused.structuredContent.error.code,
  };
  await client.close();
  return seen;
}

console.log(
  JSON.stringify({
    stdio: await listAndCall(new mcp.StdioClientTransport({ command, env: process.env })),
    http: await listAndCall(new mcp.StreamableHTTPClientTransport(new URL("/mcp", http))),
    "sse-legacy": await listAndCall(new mcp.SSEClientTransport(new URL("/sse", sse))),
  }),
);
