# From the repository's root:
#   docker build -f deploy/Dockerfile -t handraise .
#   docker build -f deploy/Dockerfile -t handraise:gpu --target gpu .

FROM rust:1.95-bookworm AS build
COPY --from=golang:1.26-bookworm /usr/local/go /usr/local/go
ENV PATH=/usr/local/go/bin:$PATH
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.cache --mount=type=cache,target=/root/go \
    make install PREFIX=/out && mkdir /empty

FROM build AS build-gpu
RUN --mount=type=cache,target=/root/.cache --mount=type=cache,target=/root/go \
    make cuda install PREFIX=/out

FROM nvidia/cuda:13.0.1-runtime-ubuntu24.04 AS gpu
COPY --from=build-gpu /out /usr/local
COPY --from=build --chown=65532:65532 /empty /data
ENV HANDRAISE_DATA=/data HANDRAISE_LISTEN=:8080 HANDRAISE_DEVICE=cuda
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["handraise"]
CMD ["serve", "--roles", "classify"]

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out /usr/local
COPY --from=build --chown=65532:65532 /empty /data
ENV HANDRAISE_DATA=/data HANDRAISE_LISTEN=:8080
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["handraise"]
CMD ["serve"]
