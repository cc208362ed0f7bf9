import type { Topic } from "../topic.js";
import { TESTING } from "./jobs.js";

export const INFRASTRUCTURE_TOOLS: Record<string, Topic> = {
  "infrastructure tool": {
    options: [
      "terraform, opentofu",
      "pulumi",
      "cdk",
      "cloudformation",
      "bicep",
      "crossplane",
      "arm templates",
      "serverless framework",
    ],
    about:
      "infrastructure, resource, aws, cloud, provision, iac, infra, construct, azure, gcp, account, edit, stack, define",
  },
  "Kubernetes packaging": {
    options: ["Helm", "kustomize", "jsonnet", "cdk8s"],
    about: "kubernetes, k8s, manifest, deploy, chart, overlay, resource, template, package",
  },
  "container engine": {
    options: ["docker", "podman"],
    about: "container, image, build, engine, runtime, service, local",
  },
  "CI service": {
    options: [
      "github actions",
      "gitlab ci",
      "circleci",
      "jenkins",
      "buildkite",
      "travis",
      "azure pipelines",
      "teamcity",
      "bitbucket pipelines",
      "Drone",
      "tekton",
      "bitrise",
      "codebuild",
    ],
    about: "ci, cd, pipeline, workflow, build, continuous, integration, check",
  },
  host: {
    options: [
      "vercel",
      "netlify",
      "heroku",
      "fly.io",
      "cloudflare pages",
      "Railway",
      "on Render, to Render",
      "cloud run",
      "aws amplify",
      "github pages",
      "firebase hosting",
      "app engine",
      "elastic beanstalk",
    ],
    about: "deploy, host, app, site, production, frontend",
    yields: true,
  },
  "secret store": {
    options: [
      "Vault",
      "secrets manager",
      "doppler",
      "sops",
      "1password",
      "parameter store",
      "infisical",
      "key vault",
      "sealed secrets",
    ],
    about: "secret, store, read, load, fetch, runtime",
  },
  "object store": {
    options: [
      "s3",
      "gcs, google cloud storage",
      "azure blob",
      "r2",
      "minio",
      "cloudinary",
      "uploadthing",
      "vercel blob",
    ],
    about: "upload, store, storage, bucket, object, blob",
  },
  "metrics service": {
    options: ["prometheus", "statsd", "datadog", "new relic", "cloudwatch"],
    about: "metric, emit, export, report, monitor, send",
  },
  "load test tool": {
    options: ["k6", "Locust", "gatling", "jmeter", "Artillery", "Vegeta"],
    about: `${TESTING}, load, performance, script`,
  },
  "configuration management tool": {
    options: ["ansible", "Chef", "Puppet", "saltstack"],
    about: "configure, configuration, server, host, provision, machine",
  },
  "GitOps tool": { options: ["argo cd, argocd", "Flux, fluxcd"], about: "deploy, cluster, sync, gitops" },
  "base image": {
    options: ["Alpine", "debian", "ubuntu", "distroless", "Scratch"],
    about: "image, docker, container, dockerfile, base, slim, final, runtime",
    needs: "image, dockerfile",
  },
  "reverse proxy": {
    options: ["nginx", "Caddy", "traefik", "haproxy", "Envoy"],
    about: "proxy, reverse, ingress, traffic, tls",
  },
  "deployment tool": {
    options: [
      "kamal",
      "capistrano",
      "dokku",
      "coolify",
      "Deployer",
      "Envoyer",
      "codedeploy",
      "spinnaker",
      "octopus deploy",
    ],
    about: "deploy, release, app, production, server",
  },
  "container platform": {
    options: ["kubernetes, k8s, eks, gke", "ecs, fargate", "Nomad", "docker swarm"],
    about: "deploy, service, container, workload, production, orchestrate",
  },
  "cloud provider": {
    options: ["aws", "gcp, google cloud", "Azure", "hetzner", "digitalocean"],
    about: "cloud, provider, host, deploy, infrastructure, resource",
    mixes: true,
  },
  "local cluster": {
    options: ["minikube", "`kind`", "k3d", "microk8s"],
    about: "local, cluster, kubernetes, development",
  },
  "service mesh": { options: ["istio", "linkerd", "consul connect"], about: "mesh, service, traffic" },
  "image builder": { options: ["kaniko", "buildah", "Jib", "buildpacks", "buildx"], about: "image, container, build" },
  "development environment": {
    options: ["Nix", "devbox", "devcontainer, dev container", "Vagrant"],
    about: "development, environment, shell, toolchain, setup",
  },
  "log store": {
    options: ["Loki", "splunk", "graylog", "logstash", "sumo logic"],
    about: "log, send, aggregate, store, search",
  },
  "tracing backend": {
    options: ["jaeger", "zipkin", "Honeycomb", "grafana tempo", "x-ray"],
    about: "trace, span, send, export, distributed",
  },
  "paging service": {
    options: ["pagerduty", "opsgenie", "victorops", "incident.io"],
    about: "alert, page, incident, send, route",
  },
  "content delivery network": {
    options: ["cloudfront", "fastly", "akamai"],
    about: "cdn, asset, static, serve, cache",
  },
  "vulnerability scanner": {
    options: ["trivy", "snyk", "grype"],
    about: "scan, image, vulnerability, dependency, container",
    mixes: true,
  },
};
