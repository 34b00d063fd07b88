"""The Search Lab, lessons and worksheets."""
