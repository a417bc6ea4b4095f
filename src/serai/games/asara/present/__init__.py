"""What people see of Asara: views, the guide, the notation, the log, refusals and the terminal's drawing."""
