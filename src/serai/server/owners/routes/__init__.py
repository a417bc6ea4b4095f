"""The console's routes."""

from fastapi import APIRouter

from serai.server.owners.routes import club

console = APIRouter()
for module in (club,):
    console.include_router(module.router)
