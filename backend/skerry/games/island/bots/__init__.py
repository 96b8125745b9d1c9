"""What the bots of every island share."""
