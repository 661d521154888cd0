"""Labels from people: reviewing audited answers, and fitting a threshold to them."""
