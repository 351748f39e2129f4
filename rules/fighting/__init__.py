"""What fighters do to each other: maneuvers, shots, holds and beams."""
