# The image holds the package's tarball, packed and installed as `npm run check:install` does it.
FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/tallgrass --ignore-scripts --no-audit --no-fund /tmp/tallgrass-*.tgz

FROM node:24-slim
COPY --from=build /opt/tallgrass /opt/tallgrass
ENV PATH=/opt/tallgrass/bin:$PATH NODE_ENV=production DATA_DIR=/data HEALTH_PORT=8080
RUN install --directory --owner=node --group=node --mode=700 /data
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tallgrass"]
CMD ["start"]
