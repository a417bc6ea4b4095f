"""Alerts for people who have no tab open: Web Push to their devices, and messages to the club's channel."""
