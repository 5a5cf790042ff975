"""The HTTP way in: routes, and the guards in front of them."""
