FROM python:3.11-slim-bookworm

# Tesseract reads screenshots.
RUN apt-get update \
    && apt-get install -y --no-install-recommends tesseract-ocr \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY requirements.txt ./
RUN python -m pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY knowledge knowledge
RUN python -m pip install --no-cache-dir --no-deps .

RUN useradd --uid 10001 --create-home rwbot && install -d -o rwbot -g rwbot /data
# By number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /data
ENV RWBOT_DATA_DIR=/data PORT=3000 PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 3000

ENTRYPOINT ["rwbot"]
CMD ["serve"]
