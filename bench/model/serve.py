"""Serves a small vision model on loopback, in OpenAI's wire format, for bench/model.ts.

Its output is held to the request's JSON Schema, as hosted models' is. Without that, a model this small gives only
malformed answers, and the gate is never put to the test.

Needs: torch, torchvision, transformers, pillow, num2words, llguidance.
"""
import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from llguidance import LLMatcher
from llguidance.hf import from_tokenizer
from llguidance.torch import allocate_token_bitmask, fill_next_token_bitmask
from transformers import AutoModelForImageTextToText, AutoProcessor

NAME = "HuggingFaceTB/SmolVLM-256M-Instruct"

processor = AutoProcessor.from_pretrained(NAME, do_image_splitting=False)
model = AutoModelForImageTextToText.from_pretrained(NAME, dtype=torch.float32)
tokenizer = from_tokenizer(processor.tokenizer)


def bounded(schema):
    """Left to itself, the model repeats a phrase or a digit for ever."""
    limits = {"string": {"maxLength": 80}, "array": {"maxItems": 2}, "number": {"type": "integer", "minimum": 0, "maximum": 999}}
    schema = {**schema, **limits.get(schema.get("type"), {})}
    if "items" in schema:
        schema["items"] = bounded(schema["items"])
    if "properties" in schema:
        schema["properties"] = {name: bounded(field) for name, field in schema["properties"].items()}
    return schema


def answer(request):
    system, user = request["messages"]
    parts = [{"type": "text", "text": system["content"]}, *user["content"]]
    content = [
        {"type": "image", "url": part["image_url"]["url"]} if "image_url" in part else {"type": "text", "text": part["text"] + "\n"}
        for part in parts
    ]
    inputs = processor.apply_chat_template(
        [{"role": "user", "content": content}], add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
    )
    asked = inputs["input_ids"].shape[1]
    schema = bounded(request["response_format"]["json_schema"]["schema"])
    matcher = LLMatcher(tokenizer, LLMatcher.grammar_from_json_schema(schema, defaults={"whitespace_pattern": " ?"}))
    mask = allocate_token_bitmask(1, tokenizer.vocab_size)

    def keep_to_schema(tokens, scores):
        if tokens.shape[1] > asked:
            matcher.consume_token(int(tokens[0, -1]))
        fill_next_token_bitmask(matcher, mask)
        allowed = ((mask[0, :, None] >> torch.arange(32)) & 1).flatten()[: scores.shape[1]].bool()
        return scores.masked_fill(~allowed, float("-inf"))

    tokens = model.generate(**inputs, do_sample=False, max_new_tokens=300, logits_processor=[keep_to_schema])[0, asked:]
    message = {"role": "assistant", "content": processor.decode(tokens, skip_special_tokens=True)}
    return {"choices": [{"message": message, "finish_reason": "stop"}], "usage": {"prompt_tokens": asked, "completion_tokens": len(tokens)}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        # Node gives up on a server that sends no header for five minutes.
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer(request)).encode())


HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
