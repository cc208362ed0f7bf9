import type { Topic } from "../topic.js";

export const MACHINE_LEARNING_TOOLS: Record<string, Topic> = {
  "language model provider": {
    options: [
      "openai api",
      "anthropic api, claude api",
      "gemini api",
      "amazon bedrock, aws bedrock",
      "azure openai",
      "vertex ai",
    ],
    about: "llm, model, call, request, api, inference, completion",
    mixes: true,
  },
  "language model gateway": {
    options: ["litellm", "openrouter", "portkey"],
    about: "llm, model, request, gateway, route, proxy, api",
  },
  "language model tracing service": {
    options: ["langsmith", "langfuse", "helicone", "arize phoenix", "braintrust"],
    about: "llm, trace, observability, log, prompt, monitor, send",
  },
  "language model evaluation tool": {
    options: ["promptfoo", "deepeval", "ragas"],
    about: "eval, evaluate, evaluation, llm, prompt, test",
  },
  "agent framework": {
    options: ["langgraph", "crewai", "autogen", "openai agents sdk", "pydantic ai", "mastra", "smolagents"],
    about: "agent, multi, orchestrate, orchestration, workflow, build, llm",
  },
  "inference runtime": {
    options: ["onnx runtime, onnxruntime", "tensorrt", "openvino", "tflite, tensorflow lite", "ncnn"],
    about: "inference, model, runtime, serve, deploy, engine",
  },
  "feature store": { options: ["Feast", "tecton", "hopsworks"], about: "feature, store, serve, register" },
  "labelling tool": {
    options: ["label studio", "cvat", "Prodigy", "labelbox", "doccano", "argilla"],
    about: "label, annotation, data, dataset",
  },
  "image augmentation library": {
    options: ["albumentations", "imgaug", "kornia", "torchvision transforms, `torchvision.transforms`"],
    about: "image, augment, augmentation, transform, data, train",
  },
  "text processing library": {
    options: ["spacy", "nltk", "Stanza", "corenlp"],
    about: "nlp, text, tokenize, tokenization, process, entity, language, parse",
  },
  "word segmenter": {
    options: ["mecab", "sudachi, sudachipy", "janome", "kuromoji", "juman", "jieba", "hanlp", "pkuseg"],
    about: "morphological, analysis, analyzer, tokenize, tokenizer, segment, segmentation, japanese, chinese, text",
  },
  "OCR engine": {
    options: ["tesseract", "paddleocr", "easyocr", "textract"],
    about: "ocr, text, recognition, extract, scan, image, document, engine",
  },
  "probabilistic programming library": {
    options: ["pymc", "Stan, cmdstanpy", "numpyro", "Pyro"],
    about: "bayesian, model, inference, fit, probabilistic",
  },
  "optimisation solver": {
    options: ["gurobi", "cplex", "glpk", "ortools, google or-tools"],
    about: "solver, solve, optimize, optimization, model, problem",
  },
  "scientific workflow tool": {
    options: ["snakemake", "nextflow", "wdl", "cwl"],
    about: "workflow, pipeline, analysis, process",
  },
  "cluster scheduler": {
    options: ["slurm, `sbatch`", "pbs, `qsub`", "lsf, `bsub`", "htcondor"],
    about: "cluster, submit, schedule, scheduler, batch, hpc",
  },
  "training platform": { options: ["sagemaker", "vertex ai", "azure ml"], about: "train, model, ml, platform, deploy" },
};
