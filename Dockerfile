FROM python:3.12-slim

# It reads .doc, .rtf and .odt files. Build with LIBREOFFICE=no for a much smaller image.
ARG LIBREOFFICE=yes
RUN if [ "$LIBREOFFICE" = yes ]; then \
        apt-get update \
        && apt-get install --yes --no-install-recommends libreoffice-writer \
        && rm -r /var/lib/apt/lists/*; \
    fi

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY docx_ops /source/docx_ops
COPY server /source/server
RUN pip install --no-cache-dir --constraint /source/constraints.txt \
        "/source[bedrock,foundry,vertex]" \
    && rm -r /source \
    && useradd --create-home redliner \
    && install --directory --owner redliner /data

USER redliner
ENV REDLINE_HOST=0.0.0.0 REDLINE_DATA_DIR=/data
EXPOSE 8743
ENTRYPOINT ["redline"]
CMD ["serve", "--http"]
