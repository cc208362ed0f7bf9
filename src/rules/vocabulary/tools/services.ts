import type { Topic } from "../topic.js";

export const SERVICES_TOOLS: Record<string, Topic> = {
  "error tracker": {
    options: ["Sentry", "bugsnag", "rollbar", "honeybadger", "crashlytics", "airbrake", "appsignal", "raygun"],
    about: "error, report, track, crash, exception, monitor, send",
  },
  "analytics service": {
    options: ["mixpanel", "Amplitude", "posthog", "google analytics", "Plausible", "matomo", "Fathom", "umami"],
    about: "analytics, event, track, product, send",
  },
  "issue tracker": {
    options: [
      "jira",
      "Linear",
      "github issues",
      "asana",
      "trello",
      "beads",
      "youtrack",
      "clickup",
      "redmine",
      "bugzilla",
      "gitlab issues",
      "azure boards",
    ],
    about: "issue, ticket, track, bug, tracker, backlog, task, file",
  },
  "email service": {
    options: ["sendgrid", "Postmark", "Resend", "mailgun", "ses", "mandrill", "sparkpost", "brevo", "mailjet"],
    about: "email, send, transactional, provider, outbound",
  },
  "feature flag service": {
    options: [
      "launchdarkly",
      "Unleash",
      "flagsmith",
      "growthbook",
      "statsig",
      "Flipper",
      "configcat",
      "optimizely",
      "flipt",
      "split.io",
    ],
    about: "feature flag, flag, feature, rollout",
  },
  "identity provider": {
    options: [
      "auth0",
      "Clerk",
      "cognito",
      "okta",
      "keycloak",
      "nextauth, auth.js",
      "firebase auth",
      "supabase auth",
      "better auth",
      "Lucia",
      "workos",
      "supertokens",
      "stytch",
      "zitadel",
    ],
    about: "authentication, login, sign, user, session, provider",
  },
  "payment provider": {
    options: ["Stripe", "braintree", "adyen", "Paddle", "paypal", "lemon squeezy", "chargebee", "mollie", "razorpay"],
    about: "payment, billing, charge, checkout, process, provider",
  },
  "SMS service": { options: ["twilio", "vonage", "messagebird", "plivo"], about: "sms, text, message, send" },
  "push service": {
    options: ["onesignal", "fcm, firebase cloud messaging", "expo notifications"],
    about: "push, notification, send",
  },
  "backend service": {
    options: ["supabase", "firebase", "appwrite", "Convex", "pocketbase"],
    about: "backend, data, store, database",
    mixes: true,
  },
  "translation service": { options: ["crowdin", "lokalise", "transifex", "weblate"], about: "translate, string, sync" },
  wiki: {
    options: ["Confluence", "Notion", "google docs"],
    about: "documentation, design, wiki, page, store, runbook",
  },
  "team chat": {
    options: ["Slack", "microsoft teams", "Discord", "mattermost"],
    about: "notification, alert, post, send, message, channel",
  },
  "GitHub access": {
    options: ["`gh`, gh cli, github cli", "github mcp"],
    about: "github, operation, interact, interaction, cli, server, pr, issue",
  },
};
