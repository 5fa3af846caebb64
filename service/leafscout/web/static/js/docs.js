SwaggerUIBundle({
  url: new URL("openapi.json", location).href,
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: innerWidth > 720,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
