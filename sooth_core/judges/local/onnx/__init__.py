"""The local models as ONNX graphs, and the runtime that runs them."""
