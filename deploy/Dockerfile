# From the repository's root: docker build -f deploy/Dockerfile -t snakepit .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

FROM debian:bookworm-slim
# For a PostgreSQL whose certificate is from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /installed/bin/snakepit /usr/local/bin/
RUN install -d -o 10001 -g 10001 -m 700 /data
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
# The default store is snakepit.db in the working directory.
WORKDIR /data
VOLUME /data
# At this address the server will not start without keys or --allow-anonymous.
ENV SNAKEPIT_LISTEN=0.0.0.0:50051
EXPOSE 50051
# There is no HEALTHCHECK, since Swarm would restart a server that is only waiting for its store.
ENTRYPOINT ["snakepit"]
CMD ["serve"]
