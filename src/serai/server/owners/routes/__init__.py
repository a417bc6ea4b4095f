"""The console's routes."""

from fastapi import APIRouter

from serai.server.owners.routes import club, invitations, players, tables

console = APIRouter()
for module in club, invitations, players, tables:
    console.include_router(module.router)
