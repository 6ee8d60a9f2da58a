"""The plain records that all other layers hand to each other, and the frame notation."""
