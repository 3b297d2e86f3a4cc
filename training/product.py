"""Writes the ONNX graph of one matrix product."""

from onnx import TensorProto, helper

from enconverter.runtime import PRODUCT_FILE
from training.sources import Sources
from unlgraph.files import replacing


def build(sources: Sources) -> None:
    rows, others, products = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in ("rows", "others", "products")
    )
    node = helper.make_node("Gemm", [rows.name, others.name], [products.name], transB=1)
    graph = helper.make_graph([node], "product", [rows, others], [products])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)
    with replacing(PRODUCT_FILE) as draft:
        draft.write_bytes(model.SerializeToString())
