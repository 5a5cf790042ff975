FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY docx_ops /source/docx_ops
COPY server /source/server
RUN pip install --no-cache-dir /source \
    && rm -r /source \
    && useradd --create-home redliner

USER redliner
ENV REDLINE_HOST=0.0.0.0
EXPOSE 8743
ENTRYPOINT ["redline"]
CMD ["serve", "--http"]
