"""The web application, put together around the open tables."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from ludoteca.jobs.folders import remove_abandoned_folders
from ludoteca.pages.assets import static_folders
from ludoteca.server.addresses import AtSite, Site
from ludoteca.server.analysis_service import AnalysisService
from ludoteca.server.file_jobs import file_job_queue
from ludoteca.server.guards import MAX_UPLOAD_BYTES, Guards
from ludoteca.server.lab_runs import LabRuns
from ludoteca.server.limits import Limits
from ludoteca.server.live.socket_routes import SocketRoutes
from ludoteca.server.metrics import Measured, keep_measuring
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.print_queue import PrintQueue
from ludoteca.server.refusals import Refusal, explain_errors
from ludoteca.server.retention import NotingVisits, Retention, RetentionTask
from ludoteca.server.review_finder import ReviewFinder
from ludoteca.server.routes import routers
from ludoteca.server.upload_queue import UploadQueue


def create_app(
    open_tables: OpenTables, site: Site | None = None, retention: Retention | None = None
) -> FastAPI:
    site, retention = site or Site(), retention or Retention()
    retention_task = RetentionTask(open_tables, retention)
    analysis_service, review_finder, file_jobs = (
        AnalysisService(),
        ReviewFinder(open_tables),
        file_job_queue(),
    )
    lab_runs = LabRuns(open_tables.store.engine)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await asyncio.to_thread(remove_abandoned_folders)
        chores = [asyncio.create_task(each) for each in (retention_task.run(), keep_measuring())]
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await retention_task.close()
        await asyncio.gather(
            file_jobs.close(), analysis_service.close(), review_finder.close(), lab_runs.close()
        )
        await open_tables.close()

    app = FastAPI(
        title="Ludoteca",
        version=version("ludoteca"),
        lifespan=lifespan,
        responses={"4XX": {"model": Refusal}},
        # FastAPI's own documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    app.state.open_tables = open_tables
    app.state.site = site
    app.state.retention = retention
    app.state.retention_task = retention_task
    app.state.analysis_service = analysis_service
    app.state.file_jobs = file_jobs
    app.state.lab_runs = lab_runs
    app.state.print_queue = PrintQueue()
    app.state.review_finder = review_finder
    app.state.limits = Limits()
    app.add_middleware(UploadQueue, paths=MAX_UPLOAD_BYTES)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(NotingVisits, retention_task=retention_task)
    app.add_middleware(SocketRoutes)
    app.add_middleware(Guards, site=site)
    app.add_middleware(Measured)
    app.add_middleware(AtSite, site=site)
    explain_errors(app)
    for router in routers():
        app.include_router(router)
    # Some Windows machines call scripts plain text, and a browser then refuses to run them.
    mimetypes.add_type("text/javascript", ".js")
    files = StaticFiles()
    files.all_directories = [*static_folders()]
    app.mount("/static", files)
    return app
