"""Engines that ask a language model: Claude, or a server of your own."""
