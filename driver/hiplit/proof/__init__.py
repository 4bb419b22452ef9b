"""Evidence about the suite itself: which functions it calls, and which faults it catches."""
