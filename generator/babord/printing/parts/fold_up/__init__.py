"""A fold-up ship: two sides that fold like a tent, and a base that slides into them and keeps them from spreading."""
