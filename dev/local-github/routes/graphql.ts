import type { DocumentNode, GraphQLError, GraphQLSchema } from "graphql";
import { z } from "zod";
import { canSee, permit } from "../auth.js";
import { type Call, Refusal, type Route, validated } from "../http.js";
import type { Repository } from "../repository.js";

const MAX_TEXT_BYTES = 512_000;
const request = z.object({ query: z.string(), variables: z.record(z.string(), z.unknown()).optional() });
const checked = new Map<string, { document: DocumentNode; errors: readonly GraphQLError[] }>();
let schema: GraphQLSchema | undefined;

/** Runs queries on GitHub's own schema. Fields that the product does not use have no resolver. */
export const graphqlRoute: Route = {
  route: "POST /graphql",
  needs: "token",
  async answer(call) {
    const { query, variables } = validated(request, call.body);
    const [{ buildClientSchema, execute, parse, validate }, published] = await Promise.all([
      import("graphql"),
      import("@octokit/graphql-schema"),
    ]);
    schema ??= buildClientSchema(published.schema.json as never, { assumeValid: true });
    if (!checked.has(query)) checked.set(query, { document: parse(query), errors: validate(schema, parse(query)) });
    const { document, errors: mistakes } = checked.get(query) as { document: DocumentNode; errors: GraphQLError[] };
    if (mistakes.length) return { errors: mistakes };
    const { data, errors } = await execute({ schema, document, variableValues: variables, rootValue: root(call) });
    const typed = errors?.map(({ message, path, originalError }) => {
      const type = originalError instanceof Refusal && (originalError.status === 404 ? "NOT_FOUND" : "FORBIDDEN");
      return { ...(type && { type }), message, path };
    });
    return { data, errors: typed };
  },
};

function root({ github, caller }: Call) {
  return {
    viewer: { login: caller.login },
    repository({ owner, name }: { owner: string; name: string }) {
      const repository = github.repository(owner, name);
      if (!repository || !canSee(caller, repository)) throw new Refusal(404, "Could not resolve to a Repository.");
      return {
        object({ oid }: { oid: string }) {
          permit(caller, "contents=read");
          return blob(repository, oid);
        },
        async pullRequest({ number }: { number: number }) {
          permit(caller, "pull_requests=read");
          const pull = repository.pulls[number - 1];
          if (!pull) throw new Refusal(404, "Could not resolve to a PullRequest.");
          const forcePush = (sha: string) => ({
            __typename: "HeadRefForcePushedEvent",
            beforeCommit: commit(repository, sha),
          });
          return {
            commits: connection((await pull.commits()).map((sha) => ({ commit: commit(repository, sha) }))),
            timelineItems: connection(pull.replacedHeads.map(forcePush)),
          };
        },
      };
    },
  };
}

async function blob({ git }: Repository, oid: string) {
  const object = await git.object(oid);
  if (object?.type !== "blob") return null;
  const isBinary = object.body.subarray(0, 8000).includes(0);
  const text = isBinary ? null : new TextDecoder().decode(object.body.subarray(0, MAX_TEXT_BYTES));
  return { __typename: "Blob", oid, byteSize: object.size, isBinary, isTruncated: object.size > MAX_TEXT_BYTES, text };
}

interface Page {
  first?: number;
  last?: number;
}

function commit(repository: Repository, oid: string) {
  const suiteOf = (appId?: number) => ({
    checkRuns({ filterBy, ...page }: Page & { filterBy?: { checkName?: string; checkType?: string } }) {
      const runs = repository
        .runsOn(oid)
        .filter(({ app, name }) => app.id === appId && name === (filterBy?.checkName ?? name))
        .map(({ id, external_id, status, output }) => ({
          databaseId: id,
          externalId: external_id,
          status: status.toUpperCase(),
          text: output.text,
        }));
      return connection(filterBy?.checkType === "ALL" ? runs : runs.slice(-1))(page);
    },
  });
  return {
    oid,
    checkSuites({ filterBy, ...page }: Page & { filterBy?: { appId?: number } }) {
      const apps = new Set(repository.runsOn(oid).map(({ app }) => app.id));
      return connection([...apps].filter((id) => id === (filterBy?.appId ?? id)).map(suiteOf))(page);
    },
  };
}

function connection(nodes: unknown[]) {
  return ({ first, last }: Page) => {
    const size = first ?? last ?? 0;
    if (size < 1 || size > 100) throw new Error("A connection needs `first` or `last`, from 1 to 100.");
    return { nodes: first ? nodes.slice(0, size) : nodes.slice(-size) };
  };
}
