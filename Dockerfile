# The full image has the compiler that SQLite's binding needs where no prebuilt one can be downloaded.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds, through the `prepare` script.
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -rf node_modules/.cache

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/THIRD-PARTY-NOTICES.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/drizzle drizzle
COPY --from=build /app/bin bin
COPY --from=build /app/build build
# A new volume takes its owner from the folder that it covers.
RUN install -d -o node -g node -m 700 /data /uploads && ln -s /app/bin/coursefolio.js /usr/local/bin/coursefolio

ENV NODE_ENV=production PORT=3000 DATA_DIR=/data UPLOADS_DIR=/uploads
USER node
VOLUME ["/data", "/uploads"]
EXPOSE 3000 3001
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/up`).then((up) => process.exit(up.ok ? 0 : 1))"]
ENTRYPOINT ["coursefolio"]
CMD ["serve"]
