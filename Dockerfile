FROM python:3.12-slim AS build
RUN python -m venv /opt/liarsdice
COPY requirements.txt /source/
RUN /opt/liarsdice/bin/pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN /opt/liarsdice/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home liarsdice && install -d -o liarsdice -m 700 /data
COPY --from=build /opt/liarsdice /opt/liarsdice
ENV PATH=/opt/liarsdice/bin:$PATH LIARSDICE_DATA_DIR=/data PYTHONUNBUFFERED=1
USER liarsdice
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["liarsdice", "serve", "--host", "0.0.0.0"]
