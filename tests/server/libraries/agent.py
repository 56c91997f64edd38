"""python agent.py LIBRARY SERVER [MODEL]: use the MCP server as that library's users do, and print what came of it.

SERVER and MODEL are addresses on loopback. MODEL speaks OpenAI's chat API, or Gemini's.
"""

import asyncio
import gc
import json
import sys

QUESTION = "How are these kidneys doing?"


async def with_pydantic_ai(server, model):
    from pydantic_ai import Agent
    from pydantic_ai.mcp import MCPToolset
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    chat = OpenAIChatModel("gpt-4o", provider=OpenAIProvider(base_url=model, api_key="none"))
    return (await Agent(chat, toolsets=[MCPToolset(server)]).run(QUESTION)).output


async def with_openai_agents(server, model):
    from agents import Agent, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
    from agents.mcp import MCPServerStreamableHttp
    from openai import AsyncOpenAI

    set_tracing_disabled(True)
    chat = OpenAIChatCompletionsModel("gpt-4o", AsyncOpenAI(base_url=model, api_key="none"))
    async with MCPServerStreamableHttp({"url": server, "timeout": 60}, client_session_timeout_seconds=60) as tools:
        return (await Runner.run(Agent("clerk", model=chat, mcp_servers=[tools]), QUESTION)).final_output


async def langchain_tools(server):
    from langchain_mcp_adapters.client import MultiServerMCPClient

    return await MultiServerMCPClient({"sootool": {"transport": "streamable_http", "url": server}}).get_tools()


async def with_langchain(server, model):
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    agent = create_agent(ChatOpenAI(model="gpt-4o", base_url=model, api_key="none"), await langchain_tools(server))
    return (await agent.ainvoke({"messages": [QUESTION]}))["messages"][-1].content


async def with_langchain_gemini(server, model):
    from langchain_google_genai import ChatGoogleGenerativeAI

    chat = ChatGoogleGenerativeAI(model="gemini-2.5-flash", api_key="none", base_url=model)
    return chat.bind_tools(await langchain_tools(server)).invoke(QUESTION).text


async def with_fastmcp(lean_server, full_server):
    from fastmcp import Client

    kidneys = {"creatinine_mg_dl": "20", "age": 50, "sex": "male"}
    async with Client(lean_server) as lean, Client(full_server) as full:
        relayed = await lean.call_tool("sootool_call", {"name": "medical.egfr", "arguments": kidneys})
        refused = await full.call_tool("core.div", {"a": "1", "b": "0"}, raise_on_error=False)
        return {
            "schemas": {tool.name: tool.inputSchema for tool in await lean.list_tools()},
            "relayed": relayed.data,
            "direct": (await full.call_tool("medical.egfr", kidneys)).data.model_dump(),
            "refused": refused.is_error and refused.content[0].text,
        }


if __name__ == "__main__":
    gc.disable()  # a short run, nearly all of it imports
    library, *addresses = sys.argv[1:]
    print(json.dumps(asyncio.run(globals()[f"with_{library}"](*addresses))))
    gc.freeze()  # or Python searches for garbage as it exits
