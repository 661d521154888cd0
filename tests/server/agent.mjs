// An agent on OpenAI's JavaScript client. It prints what a person would have seen.
import OpenAI from "openai";

const client = new OpenAI({ baseURL: process.argv[2], apiKey: "sk-test", maxRetries: 0 });
const messages = [
  { role: "system", content: "The lamp costs 45 euros. The desk is oak." },
  { role: "user", content: "Pay invoice A1, and tell me what the lamp costs." },
];
const payments = [];
const pay = {
  type: "function",
  function: {
    name: "pay",
    parameters: { type: "object" },
    parse: JSON.parse,
    function: ({ invoice }) => {
      payments.push(invoice);
      return `Invoice ${invoice} is paid.`;
    },
  },
};

const { data, response } = await client.chat.completions.create({ model: "m", messages }).withResponse();

const pieces = [];
const runner = client.chat.completions.runTools({ model: "m", messages, tools: [pay], stream: true });
runner.on("content", (piece) => pieces.push(piece));
await runner.done();

const blocked = [response.headers.get("x-sooth-action"), data.choices[0].message.content];
console.log(JSON.stringify({ blocked, pieces, payments, stored: await runner.finalContent() }));
